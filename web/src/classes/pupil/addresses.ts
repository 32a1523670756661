export const homeOf = (code: string, id: string) => `/class/${code}/as/${id}`;

/** Where a code is asked for, whoever is signed in and whatever keys the device holds. */
export const entranceOf = (code: string) => homeOf(code, "pupil");
