/** Two have come to a party, and one to a heist. */
export default (): preact.JSX.Element => (
  <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <path d="M0 0h320v180H0z" fill="#14555c" />
    <g stroke="#22093d" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
      <path d="M36 112a34 34 0 1 1 0 1zM141 82l19-46 19 46z" fill="#62d0ff" />
      <path d="M126 112a34 34 0 1 1 0 1zM51 82l19-46 19 46z" fill="#ffd45c" />
      <path d="M216 112a34 34 0 1 1 0 1zM232 24h36v34h-12l-6 9-6-9h-12z" fill="#ff9db8" />
      <path d="M218 98h64v16h-64zM-4 142h328v42H-4z" fill="#5b3520" />
      <path d="M64 104v5m20-5v5m70-5v5m20-5v5M62 124h20m70 0h20m72 4q6-6 12 0" fill="none" />
      <path d="M244 36c0-8 13-8 13 0 0 5-7 4-7 9m0 6v1" fill="none" />
      <path d="M236 106h3m20 0h3" stroke="#fff" stroke-width="8" />
    </g>
  </svg>
);
