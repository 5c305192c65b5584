import { type ReactNode, useState } from "react";

export interface Rows<Item> {
  /** An id tells a row's controls from its neighbours'. A row that was added has no item. */
  rows: { id: number; item?: Item }[];
  add(): void;
  remove(id: number): void;
}

/** The rows of a form that takes any number of something. */
export function useRows<Item>(items: readonly Item[]): Rows<Item> {
  const [rows, setRows] = useState<Rows<Item>["rows"]>(items.map((item, id) => ({ id, item })));
  return {
    rows,
    add: () => setRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1 }]),
    remove: (id) => setRows(rows.filter((row) => row.id !== id)),
  };
}

interface RepeatedProps<Item> {
  noun: string;
  of: Rows<Item>;
  children(id: number, item: Item | undefined): ReactNode;
}

export function Repeated<Item>({ noun, of: { rows, add, remove }, children }: RepeatedProps<Item>): ReactNode {
  return (
    <>
      {rows.map(({ id, item }, at) => (
        <fieldset key={id} className="controls" aria-label={`${noun} ${at + 1}`}>
          {children(id, item)}
          <button type="button" onClick={() => remove(id)}>
            Remove
          </button>
        </fieldset>
      ))}
      <div>
        <button type="button" className="quiet" onClick={add}>
          Add a {noun}
        </button>
      </div>
    </>
  );
}
