import { formatCount, formatList } from '../../engine/format.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { LifeboatWords } from './words.ts';

export const en: LifeboatWords = {
  joined: (name) => `${name} is aboard!`,
  joinQuips: (name) => [
    'The boat settles two fingers deeper.',
    `${name} wrings out a hat and asks the way to the buffet.`,
    'Nobody asks for a ticket, but the biscuits get counted.',
    `${name} swears to take up hardly any room.`,
  ],
  won: (attacker, target) => `${attacker} beat ${target}!`,
  winQuips: (attacker, target) => [
    `${target} claims to have wanted a change of view.`,
    `${attacker} settles in. The bench is still warm.`,
    'Once again an oar proves the better argument.',
    `${target} promises to send a complaint by bottle.`,
    'The gulls award nine out of ten for technique.',
    `${attacker} calls it "an exchange by mutual consent".`,
  ],
  lost: (attacker) => `${attacker} lost: not strong enough!`,
  lossQuips: (attacker, target) => [
    `${target} keeps the seat.`,
    `${target} sleeps through it while ${attacker} nurses a fist.`,
    `${target} yawns. ${attacker} insists that was a warm-up.`,
    `${attacker} blames the swell, and ${target} nods politely.`,
    `${target} raises an eyebrow, and ${attacker} sits back down.`,
    `${attacker} demands a rematch. ${target} recommends porridge first.`,
  ],
  rowed: 'We are one stroke closer to the shore!',
  rowQuips: (name) => [
    `${name} rows. The others help with advice.`,
    `${name} grows a new blister and gives it a name.`,
    'The shark astern politely picks up the pace.',
    `${name} suspects that nobody else ever rows.`,
    'The jellyfish in the next lane falls behind at last.',
    'Heave! There is no strength left for "ho".',
    `${name} strikes up a shanty. The fish dive deeper.`,
    'The horizon has not moved, but it looks nervous.',
  ],
  lastStrength: (name) => `${name} is barely hanging on.`,
  healed: 'All work and no play makes a dull castaway!',
  healQuips: (name) => [
    `${name} finds a biscuit and eats it under a blanket.`,
    `${name} applies seaweed, for want of a bandage.`,
    `${name} naps for five minutes and wakes up a new person.`,
    'Cod liver oil: vile, but very fresh.',
  ],
  overboard: (name) => `${name} is overboard, out of strength`,
  washedAway: (name) => `The wave breaks, and ${name} is overboard!`,
  overboardQuips: [
    'The dolphins have promised a lift to the nearest island.',
    'A minute of silence. The biscuits are shared out again.',
    'A lonely hat bobs on the waves.',
    'There is more legroom now, and nobody enjoys it.',
  ],
  calm: ['The sea is calm.', 'Not a ripple: a good time to row.', 'No waves in sight, only gulls.'],
  wave: (seat, name) =>
    `A wave is coming at seat ${seat}${name === null ? ', which is empty.' : `! ${name} sits there now.`}`,
  splash: (name, strength) => `Splash! ${name} takes the wave and is down to strength ${strength}.`,
  spray: (seat) => `The wave breaks over empty seat ${seat}.`,
  allSaved: (saved) => `Land! You win, everyone is saved: ${formatList(saved, 'en')}.`,
  someSaved: (saved, lost) => [
    `Land! Saved ${saved.length} of ${saved.length + lost.length}: ${formatList(saved, 'en')}.`,
    `Overboard: ${formatList(lost, 'en')}. To win, bring everyone ashore.`,
  ],
  empty: 'The boat is empty and drifts on alone. The game is over.',
  refusal: (refusal) => {
    switch (refusal.reason) {
      case 'no-such-seat':
        return `There is no such seat: the boat has seats 1 to ${refusal.seats}.`;
      case 'lost-seat':
        return `Seat ${refusal.seat} is lost: nobody sits there any more.`;
      case 'self-fight':
        return 'Nobody can fight themselves: choose someone else.';
      case 'name-aboard':
        return `The name "${refusal.name}" is already aboard. Choose another.`;
      case 'name-is-number':
        return `"${refusal.name}" is a number and would be taken for a seat. Give a name.`;
      case 'name-is-command':
        return `"${refusal.name}" is a command, so it cannot be a name.`;
      case 'bad-name':
        return `A name takes 1 to ${LIMITS.nameLength} characters.`;
      case 'bad-strength':
        return `Strength is a whole number from 1 to ${formatCount(LIMITS.stat, 'en')}.`;
      case 'no-provisions':
        return 'The provisions are gone: there is nothing to heal with.';
      case 'no-newcomers':
        return 'Nobody can be added on a voyage: there is only sea around.';
      case 'boat-full':
        return `A boat cannot have more than ${formatCount(LIMITS.entries, 'en')} seats.`;
    }
  },
};
