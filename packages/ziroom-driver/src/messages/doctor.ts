import type { Messages } from '@ziroom/core';

export type DoctorNote = never;

export const DOCTOR_MESSAGES: Messages<DoctorNote> = { en: {}, zh: {} };
