/**
 * A figure or a lab is drawn before its script has come, which on a slow phone takes seconds. This keeps the
 * last press of one of its buttons, and the player or workbench makes that press when it is live.
 */
export const EARLY_TAPS_SCRIPT = `addEventListener('click',e=>{const b=e.target.closest?.('button'),d=b?.closest(':is([data-demo],[data-lab]):not([data-live])');if(d){e.stopPropagation();d.earlyTap=b}},true)`;
