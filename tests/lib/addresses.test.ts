import { expect, test } from 'vitest';
import { reachOf, siteAddress } from '../../src/lib/addresses';

test.each([
  ['thisComputer', 'localhost:1987 games.localhost 127.0.0.1 127.9.0.1 0.0.0.0 [::1]:80'],
  ['thisNetwork', '192.168.1.5:1987 10.0.0.2 172.31.0.1 staffroom laptop.local [fd00::1]'],
  ['anyone', 'example.org localhost.example.org 172.32.0.1 10.example.org [2001:db8::1]'],
])('the reach is %s for %s', (reach, hosts) => {
  for (const host of hosts.split(' ')) expect(reachOf(`http://${host}/`), host).toBe(reach);
});

test.each([
  [' 192.168.1.5:1987 ', 'http://192.168.1.5:1987/'],
  ['example.org/games/', 'https://example.org/games/'],
  ['http://example.org/?app=pairs#old', 'http://example.org/'],
  ['', undefined],
  ['my school', undefined],
  ['ftp://example.org', undefined],
  ['javascript:alert(1)', undefined],
])('"%s" is the site %s', (typed, site) => {
  expect(siteAddress(typed)).toBe(site);
});
