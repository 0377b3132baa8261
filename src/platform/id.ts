import { freshSeed } from './seed.ts';

export function freshId(): string {
  return freshSeed().toString(36) + freshSeed().toString(36);
}
