/** A bigint becomes a decimal string, since JSON's numbers would round it. */
export function formatJson(value: unknown): string {
  const replacer = (_: string, member: unknown): unknown =>
    typeof member === 'bigint' ? `${member}` : member;
  return `${JSON.stringify(value, replacer, 2)}\n`;
}
