import type { DuelRefusal, Intent } from './types.ts';

/** Everything the duel says, in one language. Numbers come formatted. A list holds a line's variants, the plain one first. */
export interface DuelWords {
  round(round: number): string;
  intent(intent: Intent, damage: string): string;
  hit(damage: string): string[];
  heavyHit(damage: string): string[];
  harmlessHit: string;
  miss: string[];
  heavyMiss: string[];
  defend: string[];
  potion(heal: string): string[];
  pass: string[];
  sleep: string[];
  claw(damage: string): string[];
  clawOnShield(damage: string): string;
  harmlessClaw: string;
  fireball(damage: string): string[];
  fireballOnShield: string[];
  shieldBroken: string;
  heroWins(rounds: number): string;
  heroQuips: string[];
  dragonWins(rounds: number): string;
  dragonQuips: string[];
  draw: Record<'harmless' | 'too-long', string>;
}

export type DuelRefusalWords = Record<DuelRefusal['reason'], string>;
