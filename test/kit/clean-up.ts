const cleanUps = [];

/** Like `afterAll`, for a helper that is loaded once for many files and learns only during a test that it is needed. */
export const afterThisFile = (cleanUp) => cleanUps.push(cleanUp);

export async function cleanUpFile() {
  for (const cleanUp of cleanUps.splice(0)) await cleanUp();
}
