export interface Pair {
  name: string;
  value: string;
}

export interface Credentials {
  headers: Pair[];
  cookies: Pair[];
}
