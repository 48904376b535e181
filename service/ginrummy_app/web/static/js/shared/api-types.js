// The types of openapi.yaml. It gives a request and a reply one open shape where it can, with optional fields. Here
// a shape is closed, so that a misspelt field is an error, and a reply has every field.

/** @import { components, paths } from "#openapi" */

/**
 * @template T
 * @typedef {{ [K in keyof T as string extends K ? never : number extends K ? never : K]: T[K] }} Named
 */
/**
 * @template T
 * @typedef {T extends (infer Item)[] ? Sent<Item>[]
 *   : T extends object ? { [K in keyof Named<T>]: Sent<Named<T>[K]> } : T} Sent
 */
/**
 * A shape with no named field is a map. The rules in a reply name no preset.
 * @template T
 * @typedef {T extends (infer Item)[] ? Received<Item>[]
 *   : T extends object
 *     ? keyof Named<T> extends never ? { [K in keyof T]: Received<T[K]> }
 *       : { [K in Exclude<keyof Named<T>, "preset">]: Received<Exclude<Named<T>[K], undefined>> }
 *     : T} Received
 */
/**
 * @template T
 * @typedef {T extends { content: { "application/json": infer Body } } ? Body : undefined} Json
 */

/**
 * @typedef {components["schemas"]} Schemas
 * @typedef {{ [N in keyof Schemas]: N extends `${string}Request` ? Sent<Schemas[N]> : Received<Schemas[N]> }} Listed
 * @typedef {{
 *   RuleSet: Received<Schemas["RulesRequest"]>,
 *   Meld: Received<Schemas["MeldRequest"]>,
 *   Layoff: Received<Schemas["LayoffRequest"]>,
 *   Knocker: Received<Schemas["KnockerRequest"]>,
 *   Defender: Received<Schemas["DefenderRequest"]>,
 *   Position: Omit<Received<Schemas["AdviceRequest"]>, "rules" | "level">,
 *   LegalMove: Pick<Received<Schemas["MoveRequest"]>, "action" | "card">,
 *   AdvisedMove: Omit<Received<Schemas["MoveRequest"]>, "player">,
 *   PlayedMove: Received<Schemas["MoveRequest"]>,
 * }} Echoed The shapes of requests, as replies hold them.
 * @typedef {Listed & Echoed} Api
 * @typedef {{ [P in keyof paths]: P extends `/v1/${infer R}` ? R : never }[keyof paths]} Route
 */
/**
 * @template {Route} R
 * @typedef {R extends "photo" ? Blob
 *   : paths[`/v1/${R}`] extends { post: { requestBody: infer Body } } ? Sent<Json<Body>> : undefined} RequestTo
 */
/**
 * @template {Route} R
 * @typedef {paths[`/v1/${R}`] extends { post: { responses: { 200: infer Ok } } } | { get: { responses: { 200: infer Ok } } }
 *   ? Received<Json<Ok>> : never} ReplyFrom
 */

export {};
