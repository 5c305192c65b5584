// Stands in for the engine's thread: `decode` does what its "page" says.
export function decode(behaviour) {
  const hoard = [];
  if (behaviour === "throws") throw new Error("A bug");
  if (behaviour === "exits") process.exit(1);
  while (behaviour === "stalls");
  while (behaviour === "hoards") hoard.push(new Array(1_000_000).fill(0.5));
  return behaviour;
}
