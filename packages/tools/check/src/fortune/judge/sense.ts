// Tells the parser what a plausible move looks like, even in the output of a faulty program.
import { emptyBoard, settle, sum, type Position } from '@oddsmith/fortune-core/internal';
import type { Expected, Figures } from '../read/columns.js';

export function expectedFrom({ rules, coins, board }: Position): Expected {
  const keepsCoins = ({
    roll,
    coinsBefore,
    boardBefore,
    coinsAfter,
    boardAfter,
  }: Figures): boolean => {
    const lost = coinsBefore + boardBefore - coinsAfter - boardAfter;
    const does = rules.does[roll];
    return lost === 0 || typeof does === 'function' || (lost === 1 && does?.gives === 'house');
  };
  // Whether the roll could give this gain, on the emptiest board or the fullest.
  const isPlausible = ({ roll, coinsBefore, coinsAfter, boardBefore }: Figures): boolean => {
    if (!(roll in rules.effects)) return false;
    // An effect that is a function can give any gain.
    if (typeof rules.does[roll] === 'function') return true;
    const full = emptyBoard().map((_, field) =>
      rules.piles.includes(field) ? boardBefore : Number(rules.rooms.includes(field)),
    );
    const [least, most] = [emptyBoard(), full].map((one) => settle(rules, one, roll));
    const gain = coinsAfter - coinsBefore;
    return least === 0 ? gain >= 0 && gain <= most : gain === least || gain === most;
  };
  return {
    coins,
    onBoard: sum(board),
    senseOf: (figures) => Number(keepsCoins(figures)) + Number(isPlausible(figures)),
  };
}
