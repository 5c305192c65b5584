import { findRobotsRules } from "../../db/robots.ts";
import type { Db } from "../../db/tables.ts";
import { type Robots, readRobots } from "../../net/robots.ts";

/** The rules of those of the origins whose robots.txt is known and fresh. */
export async function robotsFor(db: Db, origins: readonly string[]): Promise<Map<string, Robots>> {
  return new Map((await findRobotsRules(db, origins)).map(({ origin, rules }) => [origin, readRobots(origin, rules)]));
}
