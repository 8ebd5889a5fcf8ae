/** Like `Promise.all`, but all have ended before a failure is thrown, so none leaves a process. */
export async function allOf<T extends readonly unknown[] | []>(
  work: T,
): Promise<{ -readonly [I in keyof T]: Awaited<T[I]> }> {
  await Promise.allSettled(work);
  return await Promise.all(work);
}
