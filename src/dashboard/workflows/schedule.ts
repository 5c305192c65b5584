import cronstrue from "cronstrue";

export const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

export interface Choice {
  /** The label of one of FREQUENCIES. */
  frequency: string;
  /** Such as 06:00. */
  time: string;
  weekday: string;
}

/** Each one's cron expression, in which M, H and D stand for the chosen minute, hour and day of the week. */
export const FREQUENCIES: Record<string, string> = {
  "Every hour": "0 * * * *",
  "Every 6 hours": "0 */6 * * *",
  "Every day": "M H * * *",
  "Monday to Friday": "M H * * 1-5",
  "Every week": "M H * * D",
  "On the first of each month": "M H 1 * *",
};

export const DAILY = "0 6 * * *";
export const USUAL_CHOICE: Choice = { frequency: "Every day", time: "06:00", weekday: "1" };

export function cronOf({ frequency, time, weekday }: Choice): string {
  const [hour, minute] = time.split(":").map(Number);
  return (FREQUENCIES[frequency] ?? "").replace("M", `${minute}`).replace("H", `${hour}`).replace("D", weekday);
}

/** The choice that gives this expression, if any does. */
export function choiceOf(cron: string): Choice | undefined {
  const [, minute = "0", hour = "6"] = /^(\d+) (\d+) /.exec(cron) ?? [];
  const time = `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`;
  const weekday = / ([0-6])$/.exec(cron)?.[1] ?? USUAL_CHOICE.weekday;
  return Object.keys(FREQUENCIES)
    .map((frequency) => ({ frequency, time, weekday }))
    .find((choice) => cronOf(choice) === cron);
}

/** An expression that cannot be put in words is given as it is. */
export function describeCron(cron: string): string {
  const choice = choiceOf(cron);
  if (choice) {
    const { frequency, time, weekday } = choice;
    const days = FREQUENCIES[frequency]?.includes("D") ? `Every ${WEEKDAYS[Number(weekday)]}` : frequency;
    return FREQUENCIES[frequency]?.includes("H") ? `${days} at ${time}` : days;
  }
  try {
    return cronstrue.toString(cron, { use24HourTimeFormat: true });
  } catch {
    return cron;
  }
}

export function describeSchedule(schedule: { cron: string; timeZone: string } | null): string {
  return schedule ? `${describeCron(schedule.cron)} (${schedule.timeZone})` : "By hand";
}
