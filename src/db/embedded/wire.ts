// As much of the Postgres protocol as sharing a session needs:
// https://www.postgresql.org/docs/current/protocol-message-formats.html

export interface Message {
  type: string;
  /** The whole message, header included. */
  bytes: Buffer;
}

/** A type letter and a 32-bit length. */
const HEADER_BYTES = 5;

export const SYNC = encode("S", "");
export const TERMINATE = encode("X", "");
export const READY_AND_IDLE = encode("Z", "I");
export const AUTHENTICATED = encode("R", "\0\0\0\0");

export function query(sql: string): Buffer {
  return encode("Q", `${sql}\0`);
}

export function errorResponse(sqlState: string, message: string): Buffer {
  return encode("E", `SERROR\0C${sqlState}\0M${message}\0\0`);
}

/** Splits a run of whole messages. */
export function messagesIn(run: Uint8Array): Message[] {
  const buffer = Buffer.from(run.buffer, run.byteOffset, run.length);
  const messages: Message[] = [];
  for (let start = 0; start < buffer.length; ) {
    const end = start + 1 + buffer.readUInt32BE(start + 1);
    messages.push({ type: String.fromCharCode(buffer.readUInt8(start)), bytes: buffer.subarray(start, end) });
    start = end;
  }
  return messages;
}

export function isIdle(message: Message): boolean {
  return message.type === "Z" && message.bytes.equals(READY_AND_IDLE);
}

/** The SQL of a Query or Parse message. */
export function sqlOf({ type, bytes }: Message): string | undefined {
  if (type === "Q") return stringAt(bytes, HEADER_BYTES);
  return type === "P" ? stringAt(bytes, bytes.indexOf(0, HEADER_BYTES) + 1) : undefined;
}

/** The tag of a CommandComplete message, such as "LISTEN". */
export function commandOf({ type, bytes }: Message): string | undefined {
  return type === "C" ? stringAt(bytes, HEADER_BYTES) : undefined;
}

/** The channel of a NotificationResponse, which follows the sender's 32-bit process id. */
export function channelOf({ type, bytes }: Message): string | undefined {
  return type === "A" ? stringAt(bytes, HEADER_BYTES + 4) : undefined;
}

function stringAt(bytes: Buffer, start: number): string {
  return bytes.toString("utf8", start, bytes.indexOf(0, start));
}

function encode(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}\0\0\0\0${body}`);
  bytes.writeUInt32BE(bytes.length - 1, 1);
  return bytes;
}
