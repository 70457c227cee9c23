import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Localized } from '../engine/language.ts';

/** What to tell the operator about where the site is. The first line has the address for this computer. */
export function announcement({ address, port }: AddressInfo, network = networkInterfaces()): Localized[] {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const here = urlOf(isEverywhere ? '127.0.0.1' : address);
  const opened = { ru: `«Ристалище» открыто: ${here}`, en: `Tiltyard is open at ${here}` };
  if (address.startsWith('127.') || address === '::1') {
    return [
      opened,
      {
        ru: 'Сайт виден только на этом компьютере. Для класса или друзей: --host 0.0.0.0',
        en: 'It is local only. To let a class or friends in, add --host 0.0.0.0',
      },
    ];
  }
  const outward = Object.values(network)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => found.address);
  const shared = (isEverywhere ? outward : [address]).map(urlOf);
  if (shared.length === 0) {
    return [opened, { ru: 'Этот компьютер пока не подключён к сети.', en: 'This computer is not on a network yet.' }];
  }
  return [
    opened,
    ...shared.map((url) => ({ ru: `Адрес для класса: ${url}`, en: `The address for the class: ${url}` })),
  ];
}
