// The markbook's views are queries of the class's page, so that Back and a reload keep to them.
export const workAddress = (code: string, room: string) => `/class/${code}?work=${room}`;

export const paperAddress = (code: string, room: string) => `${workAddress(code, room)}&print=1`;

export const pupilAddress = (code: string, pupil: number) => `/class/${code}?pupil=${pupil}`;
