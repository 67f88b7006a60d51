/** For a test that expects every room: a search leaves out those whose lease must end soon. */
export function liftLeaseEnds(site, city: string) {
  for (const room of site.rooms(city)) {
    room.leaseEndsBy = undefined;
  }
}
