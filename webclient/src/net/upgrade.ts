let firstSeen: string | undefined;

/** Fetches the client that belongs to a server that has been upgraded. The new page starts from the new version. */
export function reloadIfUpgraded(version: string): void {
  firstSeen ??= version;
  if (version !== firstSeen) location.reload();
}
