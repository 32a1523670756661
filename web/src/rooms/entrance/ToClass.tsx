import { Redirect } from "wouter";

/** A class's room is entered through the class, which knows who is at this device. */
export function ToClass({ classCode, room }: { classCode: string; room: string }) {
  return <Redirect to={`/class/${classCode}?work=${encodeURIComponent(room)}`} replace />;
}
