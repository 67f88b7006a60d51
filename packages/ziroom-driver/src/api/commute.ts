import { z } from 'zod';

export const commuteRequestSchema = z.object({});
export const commutesSchema = z.object({});
export type CommuteRequest = object;
export type Commutes = object;

export type CommuteMethods = object;
