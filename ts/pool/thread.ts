// One interface over Node's worker_threads and Web Workers. The worker's source is embedded, and Node's module is
// looked up at run time, so that bundlers have nothing to resolve.
import { workerSource } from '../runtime/generated/worker.js';
import type { Reply, Request } from './messages.js';

export interface Thread {
  send(request: Request): void;
  /** Whether the thread keeps a Node process alive. */
  hold(isHeld: boolean): void;
  stop(): Promise<unknown> | undefined;
}

export interface ThreadEvents {
  onReply(reply: Reply): void;
  onDeath(reason: string): void;
}

function buffersOf(request: Request): ArrayBuffer[] {
  return request.columns.map((column) => column.bytes.buffer);
}

function startNodeThread(
  threads: typeof import('node:worker_threads'),
  { onReply, onDeath }: ThreadEvents,
): Thread {
  // The parent's options, such as loaders and --input-type, are not meant for this script.
  const worker = new threads.Worker(workerSource, { eval: true, execArgv: [] });
  worker.on('message', onReply);
  worker.on('messageerror', (error) => onDeath(error.message));
  worker.on('error', (error) => onDeath(error.message));
  worker.on('exit', (status) => onDeath(`it exited with status ${status}`));
  return {
    send: (request) => worker.postMessage(request, buffersOf(request)),
    hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
    stop: () => worker.terminate(),
  };
}

let sourceUrl: string | undefined;

function startWebThread({ onReply, onDeath }: ThreadEvents): Thread {
  if (typeof Worker === 'undefined') throw new Error('this runtime has no workers');
  sourceUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const worker = new Worker(sourceUrl);
  worker.onmessage = (event) => onReply(event.data);
  worker.onmessageerror = () => onDeath('its reply could not be read');
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message || 'it did not start; a content security policy needs blob: in worker-src');
  };
  return {
    send: (request) => worker.postMessage(request, buffersOf(request)),
    hold: () => undefined,
    stop: () => void worker.terminate(),
  };
}

export function startThread(events: ThreadEvents): Thread {
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  return threads ? startNodeThread(threads, events) : startWebThread(events);
}

export function countCores(): number {
  const os = globalThis.process?.getBuiltinModule?.('node:os');
  return os?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}
