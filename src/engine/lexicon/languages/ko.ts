import type { Words } from "../meanings.ts";

/** Korean */
export const ko: Words = {
  commonWords: "이 | 의 | 는 | 을 | 에 | 가 | 를 | 다 | 하 | 고 | 기 | 로 | 한 | 니 | 서 | 품",
};
