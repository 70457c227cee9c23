import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { type Localized, localized } from '../engine/language.ts';
import { MENU, PLACES } from '../views/places.ts';

type Interfaces = ReturnType<typeof networkInterfaces>;

const EVERYWHERE = ['0.0.0.0', '::'];

/** A host name, or an address or its network, that means "this computer" wherever it is used. */
export function isLocalHost(host: string): boolean {
  return /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[?::1?\]?|0:0:0:0)$/.test(host);
}

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The site as this computer reaches it. */
function ownOrigin({ address, port }: AddressInfo): string {
  return urlOf(EVERYWHERE.includes(address) ? '127.0.0.1' : address, port);
}

/** Adapters of virtual machines, containers and tunnels, which a phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|vmware|virtualbox|tun|tap|utun|wg|zt|tailscale)/i;

/** The site as other computers may reach it, the likeliest first. */
export function sharedOrigins({ address, port }: AddressInfo, network: Interfaces = networkInterfaces()): string[] {
  if (!EVERYWHERE.includes(address)) return isLocalHost(address) ? [] : [urlOf(address, port)];
  const found = Object.entries(network).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((one) => ({ host: one.address, isDoubtful: VIRTUAL.test(name) || one.address.startsWith('169.254.') })),
  );
  return found.sort((a, b) => Number(a.isDoubtful) - Number(b.isDoubtful)).map(({ host }) => urlOf(host, port));
}

/** What to tell the operator about where the site is. The first line has the address for this computer. */
export function announcement(listening: AddressInfo, network: Interfaces = networkInterfaces()): Localized[] {
  const here = ownOrigin(listening);
  const opened = { ru: `«Ристалище» открыто: ${here}`, en: `Tiltyard is open at ${here}` };
  const shared = sharedOrigins(listening, network);
  if (shared.length > 0) {
    return [
      opened,
      ...shared.map((url) => ({ ru: `Адрес для класса: ${url}`, en: `The address for the class: ${url}` })),
    ];
  }
  if (EVERYWHERE.includes(listening.address)) {
    return [opened, { ru: 'Этот компьютер пока не подключён к сети.', en: 'This computer is not on a network yet.' }];
  }
  return [
    opened,
    {
      ru: 'Сайт виден только на этом компьютере. Для класса или друзей: --host 0.0.0.0',
      en: 'It is local only. To let a class or friends in, add --host 0.0.0.0',
    },
  ];
}

/** The addresses of what people do together, which the terminal cannot offer. */
export function meetingPlaces(listening: AddressInfo): Localized[] {
  return MENU.together.map((id) => {
    const { title, path } = PLACES[id];
    return localized((language) => `${title[language]}: ${ownOrigin(listening)}${path}`);
  });
}
