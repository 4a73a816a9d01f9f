import { WebSocket } from 'ws';

/** The socket for a `Room` in Node, whose version 20 has none of its own. */
export class NodeSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    // The provider stops listening before it closes, and an error that nobody hears ends the process.
    this.on('error', () => undefined);
  }

  /** Waiting for a dead server's goodbye would hold the process for half a minute. */
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, reason);
    this.terminate();
  }
}
