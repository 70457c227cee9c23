import { deflateSync } from 'node:zlib';

/** The path of the link that a friend would send. */
export function linkTo(session) {
  return `/${session.id}#game=${deflateSync(JSON.stringify(session.record())).toString('base64url')}`;
}

/** The log that a page must show for this game, under its opening line. */
export function storyOf(session, language = 'ru') {
  const tell = session.narrator(language);
  return [...session.history()].flatMap(({ events }) => events.flatMap(tell)).map(({ text }) => text);
}
