/** Reloads when the server's version is not the first that was seen. The new page starts from the new version. */
export function upgradeCheck(reload: () => void): (version: string) => void {
  let firstSeen: string | undefined;
  return (version) => {
    firstSeen ??= version;
    if (version !== firstSeen) reload();
  };
}
