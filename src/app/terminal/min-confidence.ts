import { InvalidArgumentError, Option } from "commander";

export function minConfidenceOption(): Option {
  return new Option("--min-confidence <0..1>", "a value with less confidence is null (default: 0.5)").argParser(
    (text) => {
      if (!/^\d*\.?\d+$/.test(text) || Number(text) > 1)
        throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.9.");
      return Number(text);
    },
  );
}
