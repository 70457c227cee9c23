// The arena's numbers. A pair is the range of a roll, both ends included; protection is in percent.

export const fighterCount = 10;

export const fighterRolls = { hp: [80, 120], attack: [10, 20], protection: [5, 15] } as const;

export const thingRolls = { life: [0, 20], attack: [0, 5], protection: [0, 10] } as const;

export const armouryPerFighter = [4, 6] as const;

/** Blows for each fighter who began, after which nobody heals. */
export const fatigueBlows = 100;
