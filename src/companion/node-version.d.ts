export function whyNodeIsTooOld(): string | undefined;
