import { expect, test } from 'vitest';
import { listenProblem, welcome } from './messages.ts';

const loopback = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
const wifi = [
  { address: '192.0.2.7', family: 'IPv4', internal: false },
  { address: '2001:db8::7', family: 'IPv6', internal: false },
];
const linesFor = (address, interfaces = { loopback, wifi }) =>
  welcome(
    { address, port: 4173, base: '/games/', interfaces: () => interfaces },
    'Rooms are off.',
  ).split('\n');

test('a wider host prints the addresses that pupils would type', () => {
  expect(linesFor('0.0.0.0')).toEqual([
    'Parlour is at http://localhost:4173/games/',
    'Other devices on the same network can open:',
    '  http://192.0.2.7:4173/games/',
    'Rooms are off.',
    'Press Ctrl+C to stop.',
  ]);
  expect(linesFor('2001:db8::7')).toContain('  http://[2001:db8::7]:4173/games/');
  expect(linesFor('::', { loopback })[1]).toContain('not on a network');
  expect(linesFor('::1')[1]).toContain('Only this computer');
});

test.each([
  ['docker0', { address: '172.17.0.1' }],
  ['vEthernet (WSL)', { address: '192.168.176.1' }],
  ['Ethernet 2', { address: '192.168.56.1', mac: '0a:00:27:00:00:0c' }],
  ['tailscale0', { address: '100.101.1.2' }],
  ['work', { address: '192.168.9.2', mac: '00:00:00:00:00:00' }],
  ['Ethernet 3', { address: '192.168.9.2', netmask: '255.255.255.255' }],
  ['en5', { address: '169.254.3.4' }],
])('the address of %s comes after the real one', (name, adapter) => {
  const interfaces = { [name]: [{ ...adapter, family: 'IPv4' }], wifi };
  expect(linesFor('0.0.0.0', interfaces).slice(2, 4)).toEqual([
    '  http://192.0.2.7:4173/games/',
    `  http://${adapter.address}:4173/games/`,
  ]);
});

test.each([
  ['EACCES', 'You are not allowed to use port 80.'],
  ['EADDRNOTAVAIL', '"room-4" is not an address of this computer.'],
  ['ENOTFOUND', '"room-4" is not an address of this computer.'],
  ['EMFILE', 'Could not listen on room-4, port 80: too many files'],
])('%s is put in plain words', (code, message) => {
  const error = { code, message: 'too many files' };
  expect(listenProblem(error, { host: 'room-4', port: 80 })).toContain(message);
});
