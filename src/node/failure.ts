/** Something the user can put right. It is printed as it stands, without a stack trace. */
export class Failure extends Error {}
