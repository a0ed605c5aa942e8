import type { Space, Vector } from './space.js';

const MOST_ITERATIONS = 2000;

export interface System {
  /** The guess, which is improved in place. */
  readonly x: Vector;
  /** Its residual. */
  readonly r: Vector;
  /** Three vectors to work in. */
  readonly spare: readonly Vector[];
  /** to = A from */
  multiply(from: Vector, to: Vector): void;
  /** Told the size of each new residual. */
  isGoodEnough(residual: number): boolean;
}

/**
 * Van der Vorst's BiCGSTAB (1992). Its residual drifts from the true one, and it gives up if it
 * breaks down, so the caller must check the result and may start it again.
 */
export function bicgstab(space: Space, system: System): void {
  const {
    x,
    r,
    spare: [p, v, t],
  } = system;
  space.view(p).set(space.view(r));
  let rho = space.dotShadow(r);
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    system.multiply(p, v);
    const alpha = rho / space.dotShadow(v);
    if (!Number.isFinite(alpha)) return;
    space.mix(r, r, -alpha, v);
    system.multiply(r, t);
    const omega = space.dot(t, r) / space.dot(t, t) || 0;
    space.mix(x, x, alpha, p, omega, r);
    space.mix(r, r, -omega, t);
    if (system.isGoodEnough(space.largest(r))) return;
    const next = space.dotShadow(r);
    const beta = (next / rho) * (alpha / omega);
    if (!Number.isFinite(beta)) return;
    rho = next;
    space.mix(p, r, beta, p, -beta * omega, v);
  }
}
