// Takes the place of program.ts where there is no Node.
export function runProgram(): Promise<never> {
  return Promise.reject(new Error('A page cannot run programs.'));
}
