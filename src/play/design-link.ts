// A link to the lab page that carries a game's settings after "#", so the server keeps and learns nothing.
import * as z from 'zod/mini';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { pack, unpack } from '../engine/packing.ts';
import { checkArenaSettings } from '../games/arena/settings.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import { duelSetup } from '../games/dragon/settings.ts';
import type { DuelSettings } from '../games/dragon/types.ts';

const PREFIX = '#design=';
const FORMAT = 1;
/** A browser would not keep more. */
const MOST_MEGABYTES = 8;
/** The longest message that common messengers send in one piece. */
const SAFE_LENGTH = 4000;

/** `class` is the id of the class to show first. */
export type Design =
  | { readonly game: 'dragon'; readonly settings: DuelSettings }
  | { readonly game: 'arena'; readonly settings: ArenaSettings; readonly class?: string };

const versionSchema = z.looseObject({ format: z.number() });
const designSchema = z.strictObject({
  format: z.literal(FORMAT),
  game: z.enum(['dragon', 'arena']),
  settings: z.looseObject({}),
  class: z.optional(z.string()),
});

const DAMAGED = {
  ru: 'Ссылка не открылась: она скопирована не целиком или изменена. Попросите прислать её ещё раз.',
  en: 'The link did not open: it was not copied whole, or was changed. Ask for it again.',
};
const TOO_NEW = {
  ru: 'Ссылка не открылась: её сделала более новая версия игры. Обновите сайт.',
  en: 'The link did not open: a newer version of the game made it. Update the site.',
};
const MISFIT = {
  ru: 'Ссылка не открылась: настройки в ней не подходят.',
  en: 'The link did not open: its settings do not fit.',
};
const LONG = {
  ru: 'Ссылка длинная, и мессенджер может её обрезать. Надёжнее отправить файл сценария.',
  en: 'The link is long, and a messenger may cut it. A scenario file is safer to send.',
};

export async function linkToDesign(origin: string, design: Design): Promise<string> {
  return `${origin}/lab${PREFIX}${await pack({ format: FORMAT, ...design })}`;
}

/** What the sender should know of a link that may not reach a friend. */
export function doubtsAbout(link: string): Localized[] {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  const local = {
    ru: 'Этот адрес открывается только на том компьютере, где запущен сайт. Для всей сети его открывает serve --host 0.0.0.0.',
    en: 'This address opens only on the computer that runs the site. serve --host 0.0.0.0 opens it to the network.',
  };
  return [...(isLocal ? [local] : []), ...(link.length > SAFE_LENGTH ? [LONG] : [])];
}

export function carriesDesign(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

function parsed(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Anyone may have written the link, so it is checked as any settings are. */
export async function designIn(fragment: string): Promise<Design> {
  const data = parsed(await unpack(fragment.slice(PREFIX.length), MOST_MEGABYTES));
  if ((versionSchema.safeParse(data).data?.format ?? 0) > FORMAT) throw new TiltyardError('too-new', TOO_NEW);
  const design = designSchema.safeParse(data).data;
  if (!design) throw new TiltyardError('bad-file', DAMAGED);
  const { game, settings } = design;
  try {
    if (game === 'arena') return { game, settings: checkArenaSettings(settings), class: design.class };
    duelSetup(settings);
    return { game, settings };
  } catch (error) {
    throw error instanceof TiltyardError ? new TiltyardError('bad-settings', [MISFIT, error.text]) : error;
  }
}
