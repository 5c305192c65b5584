/** An id as the API shows it, for what leaves Selvage by another way, such as a webhook or a download. */
export function publicId(type: string, id: string): string {
  return btoa(`${type}:${id}`);
}
