import { requireWithin, THING_FIELDS } from './fields.ts';

/** Something to wear. Its protection is a fraction, at most 0.1. */
export class Thing {
  readonly name: string;
  readonly protection: number;
  readonly attack: number;
  readonly life: number;

  constructor(name: string, protection: number, attack: number, life: number) {
    this.name = name;
    this.protection = requireWithin(name, THING_FIELDS.protection, protection);
    this.attack = requireWithin(name, THING_FIELDS.attack, attack);
    this.life = requireWithin(name, THING_FIELDS.life, life);
  }
}
