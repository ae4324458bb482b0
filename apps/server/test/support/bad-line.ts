import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const FAULTS = ['lose the request', 'lose the answer', 'deliver late', 'deliver in silence'];

/**
 * One client's line to the servers, on loopback, which now and then mistreats a request.
 * `choosePort` picks a server. The line keeps to it until something fails, as a proxy would.
 */
export async function badLine(choosePort, chance, counts) {
  const sockets = new Set();
  let port = choosePort();
  const line = { faultRate: 0 };

  const server = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    let fault;
    for (const socket of [client, upstream]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => (port = choosePort())).on('close', () => sockets.delete(socket));
    }
    upstream.on('data', (bytes) => fault || client.write(bytes)).on('close', () => client.end());
    client.on('close', () => fault === 'deliver late' || upstream.end());
    client.on('data', (bytes) => {
      if (fault) return;
      if (chance() >= line.faultRate) return void upstream.write(bytes);
      fault = FAULTS[Math.floor(chance() * FAULTS.length)];
      counts[fault] = (counts[fault] ?? 0) + 1;
      port = choosePort();
      // The late copy arrives after its resend, and after the commands that follow that.
      if (fault === 'deliver late') setTimeout(() => upstream.end(bytes), 50 + chance() * 250);
      else if (fault !== 'lose the request') upstream.write(bytes);
      // In silence, the client must notice by itself that no answer is coming.
      if (fault !== 'deliver in silence') client.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(line, { portal: `http://127.0.0.1:${server.address().port}/` });
}
