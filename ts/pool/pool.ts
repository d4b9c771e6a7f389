import { EcdsaCurve } from '../curve/ecdsa-curve.js';
import type { Bytes } from '../protocol/bytes.js';
import { ECDSA_OPTIONS, type SignOptions, type VerifyOptions } from '../protocol/ecdsa.js';
import { type HashFunction, sha2Name } from '../protocol/hash.js';
import type { SignedMessage } from '../protocol/verify.js';
import { checkBatch, checkBytes, checkInteger, checkOptions, isBytes, wrongType } from '../runtime/checks.js';
import { FieldCurvesError } from '../runtime/errors.js';
import { type CurveDescription, pack, type Task } from './messages.js';
import { type Chunk, type JobOptions, Scheduler } from './scheduler.js';
import { countCores } from './thread.js';

export interface PoolOptions {
  /** The most workers to start. By default, one for each core. */
  readonly workers?: number | undefined;
}

const MOST_WORKERS = 256;

/** A smaller chunk wastes the shared inversions; a larger one delays progress and an abort. */
const LEAST_CHUNK_ITEMS = 32;
const MOST_CHUNK_ITEMS = 512;

const JOB_OPTIONS = ['signal', 'onProgress'] as const;
const BATCH_OPTIONS = [...ECDSA_OPTIONS, ...JOB_OPTIONS] as const;

const descriptions = new WeakMap<EcdsaCurve, CurveDescription>();
let nextId = 0;

function describe(curve: EcdsaCurve): CurveDescription {
  let description = descriptions.get(curve);
  if (!description) {
    const { field, ...params } = curve.params;
    const { core } = field.descriptor;
    description = {
      id: nextId++,
      module: core.compiled(),
      moduleName: core.name,
      field: field.definition as CurveDescription['field'],
      params,
      name: curve.name,
    };
    descriptions.set(curve, description);
  }
  return description;
}

function checkCurve(curve: EcdsaCurve): EcdsaCurve {
  if (!(curve instanceof EcdsaCurve)) throw wrongType('the first argument', 'a curve', curve);
  return curve;
}

function checkJobOptions({ signal, onProgress }: JobOptions): JobOptions {
  if (signal !== undefined && typeof signal?.addEventListener !== 'function') {
    throw wrongType('signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw wrongType('onProgress', 'a function', onProgress);
  }
  return { signal, onProgress };
}

/** A checked option in a form that can cross to a worker, and that the caller can no longer change. */
function portable(value: unknown): unknown {
  if (typeof value !== 'function') return isBytes(value) ? Uint8Array.from(value) : value;
  const name = sha2Name(value as HashFunction);
  if (name) return name;
  throw new FieldCurvesError(
    'UNSUPPORTED',
    'a function cannot be sent to a worker; give hash as one of sha1, sha224, sha256, sha384, sha512',
  );
}

/** The batch calls of a curve, spread over workers. Arguments are copied before a call returns its promise. */
export class Pool {
  private readonly scheduler: Scheduler;

  /** @internal */
  constructor(readonly workers: number) {
    this.scheduler = new Scheduler(workers);
  }

  /** The third argument may also be just `isCompressed`. */
  async getPublicKeyBatch(
    curve: EcdsaCurve,
    secretKeys: readonly Uint8Array[],
    options?: boolean | (JobOptions & { readonly isCompressed?: boolean | undefined }),
  ): Promise<Bytes[]> {
    const object = typeof options === 'boolean' ? { isCompressed: options } : options;
    const given = checkOptions('getPublicKeyBatch', object, ['isCompressed', ...JOB_OPTIONS]);
    checkCurve(curve).getPublicKeyBatch([], given.isCompressed);
    const keys = checkBatch('secret keys', secretKeys).map((key, i) => checkBytes(`secretKeys[${i}]`, key));
    return this.run(curve, 'getPublicKeyBatch', given, keys, (chunk) => [chunk]);
  }

  async signBatch(
    curve: EcdsaCurve,
    messages: readonly Uint8Array[],
    secretKey: Uint8Array,
    options?: SignOptions & JobOptions,
  ): Promise<Bytes[]> {
    const given = checkOptions('signBatch', options, BATCH_OPTIONS);
    checkCurve(curve).signBatch([], secretKey, forCurve(given));
    const checked = checkBatch('messages', messages).map((message, i) =>
      checkBytes(`messages[${i}]`, message),
    );
    return this.run(curve, 'signBatch', given, checked, (chunk) => [chunk, [secretKey]]);
  }

  async verifyBatch(
    curve: EcdsaCurve,
    items: readonly SignedMessage[],
    options?: VerifyOptions & JobOptions,
  ): Promise<boolean[]> {
    const given = checkOptions<SignOptions & JobOptions>('verifyBatch', options, BATCH_OPTIONS);
    checkCurve(curve).verifyBatch([], forCurve(given));
    const members = ['signature', 'message', 'publicKey'] as const;
    const rows = checkBatch('items', items).map((item, i) =>
      members.map((member) => checkBytes(`items[${i}].${member}`, item?.[member])),
    );
    return this.run(curve, 'verifyBatch', given, rows, (chunk) =>
      members.map((_, i) => chunk.map((row) => row[i])),
    );
  }

  /** Stops the workers. Unfinished batches, and later ones, reject with the code ABORTED. */
  close(): Promise<void> {
    return this.scheduler.close();
  }

  /** The curve has already checked the options, on an empty batch. */
  private run<Item, Result>(
    curve: EcdsaCurve,
    operation: Task['operation'],
    given: JobOptions,
    items: readonly Item[],
    columnsOf: (chunk: Item[]) => Uint8Array[][],
  ): Promise<Result[]> {
    const jobOptions = checkJobOptions(given);
    const options = Object.fromEntries(
      Object.entries(forCurve(given)).map(([key, value]) => [key, portable(value)]),
    );
    const least = Math.min(LEAST_CHUNK_ITEMS, Math.ceil(items.length / this.workers));
    const chunks: Chunk[] = [];
    // Chunks shrink towards the end, so that the workers finish together.
    for (let first = 0, size = 0; first < items.length; first += size) {
      const share = Math.ceil((items.length - first) / (2 * this.workers));
      size = Math.max(least, Math.min(share, MOST_CHUNK_ITEMS));
      chunks.push({ first, columns: columnsOf(items.slice(first, first + size)).map(pack) });
    }
    const task = { curve: describe(curve), operation, options };
    return this.scheduler.run(task, chunks, items.length, jobOptions) as Promise<Result[]>;
  }
}

function forCurve<T extends JobOptions>({
  signal: _,
  onProgress: __,
  ...options
}: T): Omit<T, keyof JobOptions> {
  return options;
}

/** Workers start when a batch needs them, and keep a process alive only while one is unfinished. */
export function createPool(options?: PoolOptions): Pool {
  const { workers = Math.min(countCores(), MOST_WORKERS) } = checkOptions('createPool', options, ['workers']);
  return new Pool(checkInteger('workers', workers, 1, MOST_WORKERS));
}
