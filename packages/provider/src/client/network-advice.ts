const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
const CERTIFICATE_FAULT = /CERT|UNABLE_TO_(GET|VERIFY)/;

type Variables = Record<string, string | undefined>;

/** The variable that names a proxy. Its value stays out of messages, since it may hold a password. */
export function proxyVariable(env: Variables): string | undefined {
  return PROXY_VARIABLES.find((name) => env[name]?.trim());
}

/** What to say of the proxy and certificate settings when a request got no reply. */
export function networkAdvice(
  code: unknown,
  env: Variables = globalThis.process?.env ?? {},
): string {
  if (CERTIFICATE_FAULT.test(String(code))) {
    return env.NODE_EXTRA_CA_CERTS
      ? 'NODE_EXTRA_CA_CERTS is set, but its certificates do not vouch for this server.'
      : "If your network inspects TLS, set NODE_EXTRA_CA_CERTS to the file of your company's root certificate.";
  }
  const proxy = proxyVariable(env);
  if (!proxy)
    return 'If only a proxy gets out of this network, set HTTPS_PROXY and NODE_USE_ENV_PROXY=1.';
  return `${proxy} names a proxy, for all hosts but those in NO_PROXY. Outside the CLI, Node uses it only with NODE_USE_ENV_PROXY=1 (from Node 22.21 or 24.5), or through a \`fetch\` option that does.`;
}
