// Plain JavaScript, because a bare clone asks this before anything is installed or built.
export function whyNodeIsTooOld() {
  const { node } = process.versions;
  const [major = 0, minor = 0] = node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return undefined;
  return `Porchlight needs Node.js 20.19 or later, and this is ${node}. Install a newer one from nodejs.org.`;
}
