// The bar's link carries no inputs, so the choices that last an evening are kept here.
import { createPreference } from '../../parts/preference.ts';

export const [lastZone, rememberZone] = createPreference('terrain.zone');
export const [lastGround, rememberGround] = createPreference('terrain.ground');
