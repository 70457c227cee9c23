const DAILY_SEED = /^daily-(\d{4}-\d\d-\d\d)$/;

/** The seed of the day's saga, by the date where the player is. */
export function dailySeed(date: Date = new Date()): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `daily-${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** The date, such as 2026-12-31, if this is a day's saga. */
export function dayOf(seed: string): string | undefined {
  return DAILY_SEED.exec(seed)?.[1];
}
