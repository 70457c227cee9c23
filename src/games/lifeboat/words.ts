import type { LifeboatRefusal } from './types.ts';

/** Everything Lifeboat says, in one language. A list holds variants of the same line. */
export interface LifeboatWords {
  joined(name: string): string;
  joinQuips(name: string): string[];
  won(attacker: string, target: string): string;
  winQuips(attacker: string, target: string): string[];
  lost(attacker: string): string;
  /** Each names the target, whom `lost` leaves out. The first is the plain one. */
  lossQuips(attacker: string, target: string): string[];
  rowed: string;
  rowQuips(name: string): string[];
  lastStrength(name: string): string;
  healed: string;
  healQuips(name: string): string[];
  overboard(name: string): string;
  washedAway(name: string): string;
  overboardQuips: string[];
  calm: string[];
  wave(seat: number, name: string | null): string;
  splash(name: string, strength: number): string;
  spray(seat: number): string;
  allSaved(saved: string[]): string;
  someSaved(saved: string[], lost: string[]): string[];
  empty: string;
  refusal(refusal: LifeboatRefusal): string;
}
