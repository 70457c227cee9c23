/** The item at an index that the caller knows to be inside the list. */
export function itemAt<T>(list: readonly T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

/** 0, 1, … count − 1. */
export function range(count: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < count; index++) indexes.push(index);
  return indexes;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function keysOf<T extends object>(table: T): (keyof T & string)[] {
  return Object.keys(table) as (keyof T & string)[];
}

/** Without the keys that are undefined, which would blot out a default when spread over it. */
export function withoutGaps<T extends object>(settings: T): T {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)) as T;
}

/** Whether two pieces of JSON data are equal, in whatever order their keys stand. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const keys = [...Object.keys(a), ...Object.keys(b)];
  return (
    Array.isArray(a) === Array.isArray(b) && keys.every((key) => isSameData(Reflect.get(a, key), Reflect.get(b, key)))
  );
}
