/** Everything a battle says, in one language. A list holds variants of the same line, the plain one first. */
export interface BattleWords {
  blow(attacker: string, defender: string, damage: string): string;
  dodge(attacker: string, defender: string): string[];
  fall(name: string): string[];
  victory(name: string, blows: number): string;
  victoryQuips: string[];
  draw: Record<'harmless' | 'too-long', string>;
}
