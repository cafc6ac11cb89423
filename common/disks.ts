const MB = 1024 * 1024;
const GB = 1024 * MB;

/** `512 MB` or `1.4 GB`. It rounds down, so that free space is never overstated. */
export function formatDiskSpace(bytes: number): string {
  if (bytes < GB) return `${Math.floor(bytes / MB)} MB`;
  return `${(Math.floor((bytes / GB) * 10) / 10).toLocaleString('en-SG')} GB`;
}
