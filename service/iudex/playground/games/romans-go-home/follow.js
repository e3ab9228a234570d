/** Moves the pieces of a table as the events tell, so that a battle can be shown step by step. */

/** @import { Schemas } from "../../api.js" */

/**
 * @param {Schemas["RomansGoHomeTable"]} table
 * @param {Schemas["RomansGoHomeEvent"]} event
 * @returns {number} How many beats to show the table for.
 */
export function follow(table, event) {
  switch (event.type) {
    case "acted":
      if (event.action) followOwn(table.clans[event.seat], event.action);
      return 0;
    case "round_started":
      table.round = event.round;
      table.wall = event.wall.map((value, position) => ({ position, value }));
      for (const clan of table.clans) clan.discarded = [];
      return 0;
    case "round_ended":
      table.battle = null;
      return 2;
    case "cards_placed":
      table.clans[event.seat].face_down_count = event.placed;
      return 0;
    case "battle_started":
      table.battle = { position: event.position, seduction: null, captor: null };
      for (const clan of table.clans) clan.fresh = null;
      return 0.7;
    case "card_revealed": {
      const clan = table.clans[event.seat];
      clan.face_down?.shift();
      clan.face_down_count -= 1;
      clan.face_up = [...event.face_up];
      clan.fresh = event.card;
      return event.seat === table.clans.length - 1 ? 1.3 : 0;
    }
    case "card_seduced":
      if (table.battle) table.battle.seduction = event;
      return 1.3;
    case "fort_chosen":
      for (const fort of table.wall) {
        if (fort.position === event.position) fort.value = event.contested;
        if (fort.position === table.battle?.position) fort.value = event.fort;
      }
      return 1.3;
    case "fort_captured":
    case "fort_discarded":
      table.wall = table.wall.filter(({ position }) => position !== event.position);
      if (event.type === "fort_discarded") return 1.2;
      table.clans[event.seat].forts.push(event.fort);
      // Its points follow at once, and belong to the same step.
      return event.fort ? 0 : 1.2;
    case "cards_discarded": {
      const clan = table.clans[event.seat];
      for (const card of event.cards) clan.face_up.splice(clan.face_up.indexOf(card), 1);
      clan.discarded.push(...event.cards);
      if (clan.fresh && event.cards.includes(clan.fresh)) clan.fresh = null;
      return event.cause === "round_end" ? 0 : 0.7;
    }
    case "scored":
    case "chariots_collided":
    case "totals_counted":
    case "battle_tied":
    case "legion_win":
      return 1.2;
    default:
      return 0;
  }
}

/**
 * A secret action is in its own seat's view alone.
 * @param {Schemas["RomansGoHomeTableClan"]} clan
 * @param {Schemas["RomansGoHomeAction"]} action
 */
function followOwn(clan, action) {
  if (action.type === "reorder") clan.face_down = [...action.cards];
  if (action.type === "place") clan.face_down?.push(...action.cards);
}
