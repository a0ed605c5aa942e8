#!/usr/bin/env node
import { LIMITS } from '@oddsmith/football-core';
import { football, footballVerbs } from '@oddsmith/football-core/game';
import { runVerbAlone } from '@oddsmith/kit/node';
import { SQUAD_FILE_TEAMS } from '@oddsmith/league/internal';
import manifest from '../../cli/package.json' with { type: 'json' };

const about = `Plays n games between two teams, with n from 1 to ${LIMITS.games}. Each team's three numbers add up to ${LIMITS.outfield}.`;
const play = { ...footballVerbs(SQUAD_FILE_TEAMS).play, about };

runVerbAlone('Football', { ...football, verbs: { play } }, manifest.version);
