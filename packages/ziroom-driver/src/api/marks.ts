import { z } from 'zod';

export const markRequestSchema = z.object({});
export const markedListingSchema = z.object({});
export const markedListRequestSchema = z.object({});
export const markedListSchema = z.object({});
export type MarkRequest = object;
export type MarkedListing = object;
export type MarkedList = object;
export type MarkedListRequest = object;

export type MarkMethods = object;
