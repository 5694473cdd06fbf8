export const SETTINGS_KEY = 'Microsoft\\Windows\\CurrentVersion\\Internet Settings';

/** Double quotes wouldn't survive the command line, so these scripts have none. */
export const powerShellArguments = (script: string): string[] => ['-NoProfile', '-NonInteractive', '-Command', script];

/**
 * Asks .NET, which lists the PPP connections that Get-NetAdapter leaves out, starts faster, and gives numbers where the
 * command-line tools give translated words. Constrained language mode forbids that, and the script must then fail.
 */
export const ADAPTERS_SCRIPT = [
  "$ErrorActionPreference = 'Stop';",
  '[Console]::OutputEncoding = [Text.Encoding]::UTF8;',
  'ConvertTo-Json -Compress -Depth 4 -InputObject @(',
  '[Net.NetworkInformation.NetworkInterface]::GetAllNetworkInterfaces() | ForEach-Object {',
  '$ip = $_.GetIPProperties();',
  // An adapter without IPv4 throws.
  '$mtu = $null; try { $mtu = $ip.GetIPv4Properties().Mtu } catch {};',
  '@{ name = $_.Name; description = $_.Description; mtu = $mtu;',
  'type = [int]$_.NetworkInterfaceType; status = [int]$_.OperationalStatus;',
  "addresses = @($ip.UnicastAddresses | ForEach-Object { '{0}/{1}' -f $_.Address, $_.PrefixLength });",
  'gateways = @($ip.GatewayAddresses | ForEach-Object { $_.Address.ToString() }) } })',
].join(' ');

/** Prints a line at the start and whenever a proxy setting changes. It keeps to what constrained language mode allows. */
export const PROXY_WATCH_SCRIPT = [
  "$ErrorActionPreference = 'Stop';",
  `$key = 'HKCU:\\Software\\${SETTINGS_KEY}';`,
  'while ($true) {',
  "$now = Get-ItemProperty -LiteralPath $key, ($key + '\\Connections') -ErrorAction SilentlyContinue |",
  // Windows rewrites the last two by itself, and mirrors what matters of them in the first key.
  'Select-Object * -ExcludeProperty PSDrive, PSProvider, DefaultConnectionSettings, SavedLegacySettings |',
  'ConvertTo-Json -Compress;',
  "if ($now -cne $before) { 'changed' };",
  '$before = $now; Start-Sleep -Seconds 3 }',
].join(' ');
